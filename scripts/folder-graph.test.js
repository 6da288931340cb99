import { expect, test } from 'vitest'
import { cyclesAmongFolders } from './folder-graph.js'

const importsOf = (text) => text.split(', ').map((each) => each.split(' > '))

test.each([
  ['two folders', 's/a/1 > s/b/2, s/b/3 > s/a/4'],
  ['three folders', 's/a/1 > s/b/1, s/b/2 > s/c/1, s/c/2 > s/a/2'],
  ['two subfolders', 's/a/x/1 > s/a/y/1, s/a/y/2 > s/a/x/2'],
  ['two folders, by way of four subfolders', 's/a/w/1 > s/b/x/1, s/b/y/1 > s/a/z/1'],
  ['a folder and the files beside it', 's/1 > s/a/1, s/a/2 > s/2'],
])('a circle of %s is found', (_kind, text) => {
  expect(cyclesAmongFolders(importsOf(text))).toEqual([importsOf(text)])
})

test.each([
  ['a diamond', 's/a/1 > s/b/1, s/a/1 > s/c/1, s/b/1 > s/d/1, s/c/1 > s/d/1'],
  ['files of one folder', 's/a/1 > s/a/2, s/a/3 > s/a/1'],
  ['a chain through a folder and its subfolder', 's/1 > s/a/1, s/a/1 > s/a/x/1, s/a/x/1 > s/b/1'],
])('%s is no circle', (_kind, text) => {
  expect(cyclesAmongFolders(importsOf(text))).toEqual([])
})

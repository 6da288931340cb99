import { existsSync } from 'node:fs'
import { readFile } from 'node:fs/promises'
import { extname, join } from 'node:path'
import { readPath } from '@rpsls/protocol'
import express, { Router, type Request, type RequestHandler } from 'express'

const FOR_GOOD = { immutable: true, maxAge: '1y' }
const ENCODINGS = [
  { name: 'br', suffix: '.br' },
  { name: 'gzip', suffix: '.gz' },
]

export interface PageOptions {
  /** The built web client. */
  folder: string
  /** The address that `--public-url` gave, ending in a slash. */
  publicUrl: () => string | null
}

/** Serves the web client. A page is the same for every room, so loading it never takes a seat. */
export function pageRoutes({ folder, publicUrl }: PageOptions): Router {
  const assets = join(folder, 'assets')
  const pages = Router()
  // No route with parameters: Express refuses one that holds a broken escape.
  pages.use(async (request, response, next) => {
    if (!['GET', 'HEAD'].includes(request.method) || !readPath(request.path)) {
      next()
      return
    }
    const html = await readFile(join(folder, 'index.html'), 'utf8')
    const page = withPreview(withBase(html, request.path), publicUrl() ?? rootOf(request))
    response.set('Cache-Control', 'no-cache').send(page)
  })
  pages.use('/assets', preferCompressed(assets), express.static(assets, FOR_GOOD))
  pages.use(express.static(folder, { index: false, redirect: false }))
  return pages
}

/** A relative base finds the app's root under whatever prefix a proxy has stripped. */
function withBase(html: string, path: string): string {
  const depth = path.split('/').length - 2
  return html.replace(/<base href="\.\/"/, `<base href="${'../'.repeat(depth) || './'}"`)
}

/** Chat apps fetch a link's picture only from a full address. */
function withPreview(html: string, root: string): string {
  const escaped = root.replace(/[&"<>]/g, (character) => `&#${character.charCodeAt(0)};`)
  return html.replace(/(?<=property="og:image" content=")/, () => escaped)
}

function rootOf({ protocol, host }: Request): string {
  return /^[\w.:[\]-]+$/.test(host) ? `${protocol}://${host}/` : '/'
}

/** Points the request at the copy that the build compressed, if the browser takes one. */
function preferCompressed(assets: string): RequestHandler {
  return (request, response, next) => {
    const { path } = request
    const encoding =
      /^\/[\w.-]+$/.test(path) &&
      ENCODINGS.find(
        ({ name, suffix }) =>
          request.acceptsEncodings(name) && existsSync(join(assets, path + suffix)),
      )
    response.vary('Accept-Encoding')
    if (encoding && ['GET', 'HEAD'].includes(request.method)) {
      response.type(extname(path)).set('Content-Encoding', encoding.name)
      request.url = path + encoding.suffix
    }
    next()
  }
}

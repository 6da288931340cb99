import { existsSync } from 'node:fs'
import { extname, join } from 'node:path'
import { looksLikeRoomCode, readPath } from '@rpsls/protocol'
import type { Room } from '@rpsls/room'
import express, { Router, type Request, type RequestHandler } from 'express'
import { Impatient } from '../../features/archive/impatient.ts'
import type { Context } from '../../ports/context.ts'
import type { ApiParts } from './api.ts'
import { PageLanguages } from './languages.ts'
import { withPreview } from './preview.ts'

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

/** Serves the web client. Loading a room's page never takes a seat. */
export function pageRoutes(
  { folder, publicUrl }: PageOptions,
  { rooms, limiters, addressOf }: ApiParts,
  { clock }: Context,
): Router {
  // The page must load while storage is down, since it then says so.
  const impatient = new Impatient(clock)

  /** A preview tells whether a code is right, so it is held to the limit on wrong ones. */
  async function roomFor(request: Request, code: string): Promise<Room | null> {
    const address = addressOf(request)
    if (!looksLikeRoomCode(code) || (await limiters.wrongCodes.peek(address))) return null
    const found = await rooms.runner.read(code)
    if (!found) await limiters.wrongCodes.take(address)
    return found?.state ?? null
  }

  const languages = new PageLanguages(folder)
  const assets = join(folder, 'assets')
  const pages = Router()
  // No route with parameters: Express refuses one that holds a broken escape.
  pages.use(async (request, response, next) => {
    const place = readPath(request.path)
    if (!['GET', 'HEAD'].includes(request.method) || !place) {
      next()
      return
    }
    const reader = request.acceptsLanguages(languages.codes) || 'en'
    // A chat app does not speak for its user, so a link may name the language of whoever sent it.
    const sender = languages.codes.find((code) => code === request.query.lang) ?? reader
    const html = await languages.page(reader)
    const previewed = sender === reader ? html : await languages.page(sender)
    const room = place.page === 'room' && (await impatient.ask(() => roomFor(request, place.code)))
    const root = publicUrl() ?? rootOf(request)
    const page = withPreview(withBase(html, request.path), root, room || null, {
      html: previewed,
      names: languages.names(sender),
    })
    response.set('Cache-Control', 'no-cache').vary('Accept-Language').send(page)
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

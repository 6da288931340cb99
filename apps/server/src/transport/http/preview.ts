import { shownSettingsOf, type Room } from '@rpsls/room'

// A chat app runs no script, so what it shows of a link has to be in the page's tags. The sentences
// are the page's own: a tag carries them as `data-` attributes, with `{name}` for what goes in.

const TAG = /<meta\s+property="og:(\w+)"\s+content="([^"]*)"((?:\s+data-\w+="[^"]*")*)/g

/** `root` is the game's full address, since chat apps fetch a picture from no other kind. */
export function withPreview(html: string, root: string, room: Room | null): string {
  const [host, guest] = room?.seats ?? []
  const facts: Record<string, string | undefined> = {
    host: host?.player.name,
    guest: guest?.player.name,
    stake: room ? shownSettingsOf(room).stake : undefined,
  }
  return html.replace(TAG, (_tag, property: string, usual: string, attributes: string) => {
    const sentences = [...attributes.matchAll(/"([^"]*)"/g)].map(([, sentence = '']) => sentence)
    const fitting = sentences.find((sentence) =>
      [...sentence.matchAll(/\{(\w+)\}/g)].every(([, name = '']) => facts[name]),
    )
    const text = fitting?.replace(/\{(\w+)\}/g, (_blank, name: string) => escaped(facts[name]))
    const content = property === 'image' ? escaped(root) + usual : (text ?? usual)
    return `<meta property="og:${property}" content="${content}"`
  })
}

function escaped(text = ''): string {
  return text.replace(/[&"'<>]/g, (character) => `&#${character.charCodeAt(0)};`)
}

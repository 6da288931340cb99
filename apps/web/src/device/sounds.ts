// Every sound is made in the browser from tones and noise, so none has to be fetched.

/** Times are in seconds, and the pitch slides from one frequency to the other. */
type Voice = [
  wave: Exclude<OscillatorType, 'custom'> | 'noise',
  start: number,
  length: number,
  from: number,
  to?: number,
]

interface Sound {
  voices: Voice[]
  /** A vibration, in milliseconds on and off. */
  buzz?: number[]
}

/** Evens out how loud each wave seems. */
const VOLUMES = { sine: 0.22, triangle: 0.1, square: 0.035, sawtooth: 0.045, noise: 0.25 }

const tune = (start: number, step: number, ...notes: number[]) =>
  notes.map((note, at): Voice => ['triangle', start + at * step, 2 * step, note])
const chord = (start: number, length: number, ...notes: number[]) =>
  notes.map((note): Voice => ['triangle', start, length, note])
const thud = (start: number, from: number): Voice => ['sine', start, 0.25, from, 40]
const snip = (start: number): Voice[] => [
  ['noise', start, 0.06, 4000, 8000],
  ['square', start + 0.04, 0.02, 2400],
]
const chomp = (start: number): Voice[] => [
  ['noise', start, 0.08, 1400, 500],
  ['square', start, 0.07, 190, 90],
]

const smash: Sound = {
  voices: [
    thud(0.2, 160),
    ['noise', 0.2, 0.2, 3000, 1200],
    ['square', 0.21, 0.3, 1870],
    ['square', 0.27, 0.25, 2630],
  ],
}

export const SOUNDS = {
  chime: { voices: tune(0, 0.11, 784, 1047, 784, 1047), buzz: [80, 60, 80] },

  beat: { voices: [thud(0, 220), ['triangle', 0, 0.07, 440]], buzz: [15] },
  lastBeat: { voices: [thud(0, 300), ['triangle', 0, 0.14, 660]], buzz: [35] },

  // The finishers, each in step with its picture.
  rock_beats_scissors: smash,
  rock_destroys_scissors: smash,
  rock_crushes_lizard: {
    voices: [
      ['sine', 0, 0.2, 250, 700],
      thud(0.3, 120),
      ['noise', 0.3, 0.18, 700, 150],
      ['square', 0.34, 0.12, 1300, 1900],
    ],
  },
  paper_covers_rock: {
    voices: [['noise', 0, 0.25, 500, 2500], ['noise', 0.25, 0.2, 1800, 300], thud(0.4, 90)],
  },
  paper_disproves_spock: {
    voices: [
      ['noise', 0, 0.12, 2500, 3500],
      ['sawtooth', 0.2, 0.12, 147],
      ['sawtooth', 0.33, 0.3, 139],
    ],
  },
  scissors_cut_paper: {
    voices: [...snip(0.08), ...snip(0.22), ...snip(0.36), ['noise', 0.3, 0.25, 1500, 3000]],
  },
  scissors_decapitate_lizard: {
    voices: [...snip(0.2), ['sine', 0.27, 0.06, 300, 1100], ['sine', 0.34, 0.3, 1500, 500]],
  },
  lizard_poisons_spock: {
    voices: [
      ['noise', 0, 0.25, 7000, 5000],
      ...[320, 260, 210, 170].map((hz, at): Voice => ['sine', 0.24 + at / 12, 0.08, hz, 2 * hz]),
    ],
  },
  lizard_eats_paper: {
    voices: [...chomp(0.12), ...chomp(0.25), ...chomp(0.38), ['sine', 0.5, 0.12, 380, 110]],
  },
  spock_melts_scissors: {
    voices: [
      ['noise', 0.05, 0.55, 6000, 3000],
      ['sawtooth', 0.1, 0.5, 620, 90],
      ['sine', 0.5, 0.06, 700, 1500],
    ],
  },
  spock_vaporizes_rock: {
    voices: [
      ['sawtooth', 0.05, 0.3, 2400, 300],
      ['square', 0.05, 0.3, 2430, 320],
      ['noise', 0.3, 0.35, 600, 7000],
    ],
  },
  draw: {
    voices: [thud(0.18, 260), ['triangle', 0.2, 0.16, 260, 520], ['triangle', 0.36, 0.2, 520, 260]],
    buzz: [0, 180, 20],
  },
  bomb: {
    voices: [['sine', 0, 0.25, 1400, 700], thud(0.25, 110), ['noise', 0.25, 0.9, 900, 50]],
    buzz: [0, 250, 400],
  },

  // How a round went for the player. These wait for the finisher's blow.
  win: { voices: tune(0.45, 0.07, 659, 988), buzz: [0, 200, 30, 40, 30] },
  loss: { voices: tune(0.45, 0.09, 311, 233), buzz: [0, 200, 120] },

  matchWon: {
    voices: [...tune(0, 0.1, 392, 523, 659, 784, 659), ...chord(0.55, 1.1, 523, 659, 784, 1047)],
    buzz: [40, 60, 40, 60, 40, 300, 250],
  },
  matchLost: {
    voices: [...tune(0, 0.22, 294, 277, 262), ['triangle', 0.66, 0.9, 247, 208]],
    buzz: [250],
  },
  matchLevel: { voices: [...chord(0, 0.3, 392, 523), ...chord(0.25, 0.7, 392, 587)], buzz: [60] },
} satisfies Record<string, Sound>

export type Cue = keyof typeof SOUNDS

let hiss: AudioBuffer | undefined

export function perform(audio: BaseAudioContext, name: Cue): void {
  const { voices, buzz }: Sound = SOUNDS[name]
  if (buzz && 'vibrate' in navigator) navigator.vibrate(buzz)
  for (const [wave, delay, length, from, to = from] of voices) {
    const start = audio.currentTime + delay
    const end = start + length
    const { source, pitched } = wave === 'noise' ? noise(audio) : tone(audio, wave)
    const fade = new GainNode(audio)
    pitched.frequency.setValueAtTime(from, start).exponentialRampToValueAtTime(to, end)
    fade.gain.setValueAtTime(VOLUMES[wave], start).exponentialRampToValueAtTime(0.002, end)
    pitched.connect(fade).connect(audio.destination)
    source.start(start)
    source.stop(end)
  }
}

function tone(audio: BaseAudioContext, type: OscillatorType) {
  const source = new OscillatorNode(audio, { type })
  return { source, pitched: source }
}

/** Noise gets its pitch from a filter. */
function noise(audio: BaseAudioContext) {
  if (!hiss) {
    hiss = audio.createBuffer(1, audio.sampleRate / 4, audio.sampleRate)
    const samples = hiss.getChannelData(0)
    for (let at = 0; at < samples.length; at += 1) samples[at] = 2 * Math.random() - 1
  }
  const source = new AudioBufferSourceNode(audio, { buffer: hiss, loop: true })
  const pitched = new BiquadFilterNode(audio, { type: 'bandpass' })
  source.connect(pitched)
  return { source, pitched }
}

// The piezo: plays the tunes that the firmware asks for, with the same timing.

const VOLUME = 0.07;
const LOWER = 4; // two octaves: what suits a piezo is shrill from a loudspeaker
const HEAD_START = 0.08; // seconds, so that a tune's later notes arrive before they are due
const LONGEST_NOTE = 0.6; // should the news of a note's end never come

let piezo = null;
let last = { ms: -Infinity, at: 0 };

function build() {
  const context = new AudioContext();
  const voice = new OscillatorNode(context, { type: "triangle" });
  const volume = new GainNode(context, { gain: 0 });
  voice.connect(volume).connect(context.destination);
  voice.start();
  return { context, voice, volume };
}

/** Each tone is the board's clock in milliseconds, and hertz or 0 for silence. */
export function play(tones) {
  // Browsers keep a page silent until it has been touched.
  if (navigator.userActivation?.hasBeenActive === false) return;
  const { context, voice, volume } = (piezo ??= build());
  if (context.state === "suspended") context.resume();
  for (const [ms, hertz] of tones) {
    const gap = (ms - last.ms) / 1000;
    const sameTune = gap >= 0 && gap < LONGEST_NOTE && last.at + gap > context.currentTime;
    const at = sameTune ? last.at + gap : context.currentTime + HEAD_START;
    last = { ms, at };
    volume.gain.cancelScheduledValues(at);
    volume.gain.setTargetAtTime(hertz ? VOLUME : 0, at, 0.004);
    volume.gain.setTargetAtTime(0, at + LONGEST_NOTE, 0.004);
    if (hertz) voice.frequency.setValueAtTime(hertz / LOWER, at);
  }
}

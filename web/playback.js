// The replay's controls: play, pause, scrub and speed.

import { html, select } from "./dom.js";
import { clock } from "./format.js";

/**
 * @param {number} length In seconds.
 * @param {(seconds: number) => void} show
 * @param {HTMLElement | false} marks What lies along the timeline.
 */
export function playbackControls(length, show, marks) {
  const play = html("button", { type: "button", class: "play primary" }, "Play");
  const scrubber = html("input", { type: "range", id: "scrubber", min: 0, max: length.toFixed(1), step: 0.1, value: 0 });
  const speed = select(["0.1", "0.25", "0.5", "1", "2", "4", "8"].map((rate) => [rate, `${rate}×`]), "1", { id: "speed" });
  const time = html("output", { for: "scrubber", "aria-live": "off" });
  let seconds = 0;
  let frame = 0;
  /** @type {number | null} Where Play starts, if not from the time that is shown. */
  let cued = null;

  /** @param {number} wanted */
  function seek(wanted) {
    cued = null;
    seconds = Math.max(Math.min(wanted, length), 0);
    scrubber.value = String(seconds);
    time.value = clock(seconds, 1);
    scrubber.setAttribute("aria-valuetext", time.value);
    show(seconds);
  }

  function pause() {
    cancelAnimationFrame(frame);
    frame = 0;
    play.textContent = "Play";
  }

  /** @param {number} last */
  function playFrom(last) {
    frame = requestAnimationFrame((now) => {
      // A tab that has been hidden carries on from where it was.
      seek(seconds + Math.min(Math.max(now - last, 0) / 1000, 0.25) * Number(speed.value));
      (seconds < length ? playFrom : pause)(now);
    });
  }

  /**
   * Stops on a moment. Play then shows it in slow motion, from an earlier time.
   * @param {number} from
   * @param {number} moment
   */
  function cue(from, moment) {
    pause();
    seek(moment);
    cued = from;
    speed.value = "0.25";
  }

  play.addEventListener("click", () => {
    if (frame !== 0) {
      pause();
      return;
    }
    seek(cued ?? (seconds < length ? seconds : 0));
    play.textContent = "Pause";
    playFrom(performance.now());
  });
  scrubber.addEventListener("input", () => seek(Number(scrubber.value)));
  seek(0);
  speed.setAttribute("aria-label", "Speed");
  scrubber.setAttribute("aria-label", "Time");
  const controls = [play, html("div", { class: "timeline" }, marks, scrubber), time, html("div", {}, speed)];
  return { controls, cue, redraw: () => show(seconds) };
}

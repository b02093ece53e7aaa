// The protests that wait for whoever is signed in, and their own.

import { Refusal, get } from "./api.js";
import { card, empty, heading, html } from "./dom.js";
import { protestList, refreshing } from "./stewarding.js";
import { signInLink } from "./session.js";

/** @typedef {import("./api.js").Protest} Protest */

/**
 * Null if the viewer is not signed in. The operator's token has no protests of its own.
 * @param {string[]} path
 * @returns {Promise<Protest[] | null>}
 */
function protestsAt(path) {
  return get(path).then((found) => found.protests, (error) => {
    if (error instanceof Refusal && error.status === 401) {
      return null;
    }
    throw error;
  });
}

/** @param {import("./stewarding.js").Refresh} refresh */
async function protestCards(refresh) {
  const [waiting, own] = await Promise.all([protestsAt(["protests"]), protestsAt(["me", "protests"])]);
  if (!waiting) {
    return [card("", empty("Sign in to see your protests", html("a", { href: signInLink() }, "Sign in")))];
  }
  const made = protestList(own || [], { race: null, mayDecide: false, refresh });
  return [
    card("Waiting for you", protestList(waiting, { race: null, mayDecide: true, refresh })
      || empty("No protest is waiting", "A ruling that you have made can be undone on its race’s page.")),
    made && card("Your protests", made),
  ];
}

export async function stewardsPage() {
  return [heading("Stewards", ["Protests from the races that you host, steward or moderate."]), await refreshing(protestCards)];
}

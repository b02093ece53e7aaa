// The token of whoever is signed in on these pages. It lasts until they sign out.

const key = "hairpin-token";

export function token() {
  return localStorage.getItem(key) || "";
}

/** @param {string} value Empty to forget it. */
export function keepToken(value) {
  if (value === "") {
    localStorage.removeItem(key);
  } else {
    localStorage.setItem(key, value);
  }
}

/** The sign-in page, which leads back to the present one. */
export function signInLink() {
  return `/sign-in?${new URLSearchParams({ next: location.pathname + location.search })}`;
}

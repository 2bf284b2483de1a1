/** Who is signed in, where they are, and their calls to the server. */

export const session = {
  // The token lasts as long as the tab, and travels only in a header.
  get token() {
    return sessionStorage.getItem("humansim-token");
  },
  get labeller() {
    return sessionStorage.getItem("humansim-labeller");
  },
  signIn(labeller, token) {
    sessionStorage.setItem("humansim-labeller", labeller);
    sessionStorage.setItem("humansim-token", token);
  },
  signOut() {
    sessionStorage.removeItem("humansim-token");
  },
};

export const place = () => Object.fromEntries(new URLSearchParams(location.hash.slice(1)));
export const link = (view, more) => `#${new URLSearchParams({ run: place().run, view, ...more })}`;
export const reload = () => dispatchEvent(new Event("hashchange"));

export async function api(path, query = {}, body) {
  const given = Object.entries(query).filter(([, value]) => value != null);
  const response = await fetch(`v1/${path}?${new URLSearchParams(given)}`, {
    method: body ? "PUT" : "GET",
    headers: { Authorization: `Bearer ${session.token}`, "Content-Type": "application/json" },
    body: JSON.stringify(body),
    cache: "no-store",
  }).catch(() => {
    throw new Error("The server cannot be reached. Check that it is running, and try again.");
  });
  if (response.status === 401) {
    session.signOut();
    reload();
    throw new Error("That is not the operator's token.");
  }
  if (!response.ok) {
    const { detail } = await response.json().catch(() => ({ detail: `The server answered ${response.status}.` }));
    throw new Error(detail[0]?.msg ?? detail);
  }
  return response.status === 204 ? null : response.json();
}

export function showError(error) {
  Object.assign(document.getElementById("error"), { textContent: error?.message, hidden: !error });
}

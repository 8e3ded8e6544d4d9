// Google's and Apple's addresses are fixed in Better Auth, so a test turns the server's calls to them to the double.
const TOKEN_ENDPOINTS = ["https://oauth2.googleapis.com/token", "https://appleid.apple.com/auth/token"];

/** Gives the function that undoes it. */
export function reroute(doubleUrl) {
  const real = globalThis.fetch;
  globalThis.fetch = (to, ...rest) =>
    real(TOKEN_ENDPOINTS.includes(`${to}`) ? `${doubleUrl}/token` : to, ...rest);
  return () => {
    globalThis.fetch = real;
  };
}

// For a server in a process of its own, by --import.
if (process.env.PROVIDER_DOUBLE_URL) reroute(process.env.PROVIDER_DOUBLE_URL);

import { defineConfig } from "vite";
import { licenses } from "./scripts/licenses.ts";

/** Where `npm run dev` finds the API. */
const server = process.env.GLOVEBOX_URL ?? "http://127.0.0.1:8000";

export default defineConfig({
  // Relative, as API Gateway puts a prefix before every path.
  base: "./",
  appType: "mpa",
  plugins: [licenses()],
  build: {
    // Only text is served, which API Gateway passes unharmed: so the font goes into the style sheet.
    assetsInlineLimit: (path) => path.endsWith(".woff2"),
    modulePreload: { polyfill: false },
    reportCompressedSize: false,
    rolldownOptions: { input: ["index.html", "dashboard.html", "docs.html"] },
  },
  server: { proxy: { "^/(api/|ready|health|openapi.json)": server } },
});

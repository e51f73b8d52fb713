import { fileURLToPath } from "node:url";

export default {
  resolve: { alias: { "~game": fileURLToPath(new URL("game.js", import.meta.url)) } },
  test: { testTimeout: 120_000 },
};

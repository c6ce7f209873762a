import frameScript from "worker:./frame.ts";
import { h } from "../../shared/dom.ts";
import type { Launcher } from "./launcher.ts";
import type { Parts } from "./protocol.ts";

/**
 * Its workers belong to a sandboxed frame. Their origin is nobody else's, so they have no storage
 * and no way to the page. They inherit the page's policy, so they have no network.
 */
export function isolatedLauncher(parts: Parts): Launcher {
  const frame = h("iframe", { sandbox: "allow-scripts", hidden: true, srcdoc: `<script>${frameScript}</script>` });
  const loaded = new Promise((resolve) => frame.addEventListener("load", resolve));
  const post = (message: Parts | null, ports: MessagePort[] = []): void => {
    void loaded.then(() => frame.contentWindow?.postMessage(message, "*", ports));
  };
  document.body.append(frame);
  post(parts);
  return { launch: (port) => post(null, port && [port]), close: () => frame.remove() };
}

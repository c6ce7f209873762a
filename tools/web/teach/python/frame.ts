// The script of the frame that isolated_launcher.ts makes.
import { localLauncher, type Launcher } from "./launcher.ts";
import type { Parts } from "./protocol.ts";

let launcher: Launcher | undefined;
onmessage = ({ data, ports, source }: MessageEvent<Parts>) => {
  if (source !== parent) return;
  if (launcher) launcher.launch(ports[0]);
  else launcher = localLauncher(data);
};

// The page's entry point.
import packedBold from "packed:bold.ttf";
import packedRegular from "packed:regular.ttf";
import { unpackAhead } from "../../engine/link/link.ts";
import { loadModule } from "../../engine/native/native.ts";
import { nextTask } from "../../engine/native/next_task.ts";
import { unpack } from "../../engine/native/unpack.ts";
import { followAddress } from "../address/address.ts";
import { App } from "../app/app.ts";
import { explainFault, watchForFaults } from "../app/faults.ts";
import { runListings } from "../app/listing.ts";
import { Course } from "../course/panel/course.ts";
import { GuidedLab } from "../course/state/guided_lab.ts";
import { inIframe, part } from "../dom/dom.ts";
import { openingLink } from "../dom/page_copy.ts";
import { offerSignKey } from "../dom/sign_key.ts";
import { setUpFigureBar } from "../embedded/figure_bar.ts";
import { manageGraphics } from "../embedded/graphics.ts";
import { greeting, serveHost } from "../embedded/host.ts";
import { firstSeen } from "../embedded/presence.ts";
import { offerExports } from "../export/dialog.ts";
import { followFraming } from "../framing/framing.ts";
import { offerPages } from "../framing/pages.ts";
import { offerPresenting } from "../framing/present.ts";
import { setUpAbout } from "../menu/about.ts";
import { followTitle, setUpHeader } from "../menu/header.ts";
import { setUpSharing } from "../share/dialog/menu.ts";
import type { PageModule } from "../stage/native_page.ts";
import { acceptTables } from "../table/arrival.ts";
import { applyTheme, followTheme } from "../theme/theme.ts";

async function loadFont(packed: string, weight: string): Promise<Uint8Array> {
  const bytes = await unpack(packed);
  document.fonts.add(new FontFace("Neuron Lab Inter", bytes, { weight }));
  return bytes;
}

async function start(): Promise<App> {
  applyTheme();
  // A page may hold dozens of figures, so each waits until it is seen, called upon or printed.
  const printing = new Promise((resolve) => addEventListener("beforeprint", resolve));
  if (inIframe) await Promise.race([firstSeen(), greeting, printing]);
  const [module, regular, bold] = await Promise.all([
    loadModule<PageModule>({ canvas: part("#stage canvas") }),
    loadFont(packedRegular, "400"),
    loadFont(packedBold, "600 700"),
  ]);
  const lab = new GuidedLab(module);
  watchForFaults(lab);
  const app = new App(lab, new module.Page(lab.native, regular, bold));

  followTheme(app);
  offerSignKey();
  setUpHeader(app);
  followFraming(app);
  const course = new Course(app);
  followTitle(app);
  runListings(app);
  acceptTables(app);
  offerExports(app);
  setUpSharing(app);
  setUpFigureBar(app);
  offerPages(app);
  offerPresenting(app, course);
  setUpAbout();
  // Opening the link and starting GL can each take long, so each has a task of its own.
  await unpackAhead(openingLink());
  await followAddress(app);
  // For the console, tests and benchmarks. Course pages use <neuron-lab>.
  Object.assign(window, { neuronLab: app });
  await nextTask();
  manageGraphics(app);
  return app;
}

const starting = start();
starting.catch(explainFault);
if (inIframe) serveHost(starting);

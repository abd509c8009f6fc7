// The wasm module, and the types of what src/platform binds.
import create from "emscripten:module";
import packedWasm from "packed:wasm";
import type { NativeExercises } from "../course/exercises.ts";
import type { NativeTableLoad } from "../table/table.ts";
import { unpack } from "./base64.ts";
import type {
  Json,
  Pair,
  PanelInfo,
  ParameterInfo,
  Reading,
  SceneInfo,
  Script,
  SheetColumn,
} from "./types.ts";

/** The message of a failure, or nothing. */
export type Outcome = string | undefined;

export interface NativeLab {
  open(pairs: Pair[], moment: Uint8Array): Outcome;
  set(pairs: Pair[]): Outcome;
  step(examples: number): void;
  restart(): void;
  read(): Reading;
  describe(): ParameterInfo[];
  describeFigure(): ParameterInfo[];
  sceneKey(): string;
  revision(): number;
  generation(): number;
  learns(): boolean;
  usesTable(): boolean;
  shows(key: string): boolean;
  locks(key: string): boolean;
  settings(): Pair[];
  moment(withTable: boolean): Uint8Array;
  weights(): Json;
  setWeights(weights: unknown): Outcome;
  predictionWidth(): number;
  predict(rows: Float64Array): number[];
  scripts(): Script[];
  sheetNames(): string[];
  sheet(name: string): SheetColumn[];
  delete(): void;
}

export interface NativeModule extends NativeExercises {
  Lab: new () => NativeLab;
  TableLoad: new () => NativeTableLoad;
  scenes(): SceneInfo[];
  frameParts(): PanelInfo[];
}

export function orThrow(outcome: Outcome): void {
  if (outcome !== undefined) throw new Error(outcome);
}

export async function loadModule<Module extends NativeModule>(options: object = {}): Promise<Module> {
  const compiled = await WebAssembly.compile(await unpack(packedWasm));
  return new Promise((resolve, reject) => {
    const instantiateWasm = (
      imports: WebAssembly.Imports,
      receive: (instance: WebAssembly.Instance) => void,
    ): void => {
      WebAssembly.instantiate(compiled, imports).then(receive).catch(reject);
    };
    create({ ...options, instantiateWasm }).then((module) => resolve(module as Module), reject);
  });
}

// neuron-lab/engine: the same scenes without a screen, for Node and browsers.
import { type Marks, markHandIn } from "../course/answer_sheet.ts";
import { Exercise } from "../course/exercises.ts";
import { Lab } from "../lab/lab.ts";
import { loadModule, type NativeModule } from "../native/native.ts";
import type { SceneInfo } from "../native/types.ts";

export type { Mark, Question, Showing, Unreadable } from "../course/exercises.ts";
export type * from "../native/types.ts";
export type { Exercise, Lab, Marks };

let loading: Promise<NativeModule> | undefined;

function sharedModule(): Promise<NativeModule> {
  loading ??= loadModule();
  return loading;
}

/** Opens a fragment such as "scene=perceptron&data=and", or a whole link. Close the lab when done. */
export async function openLab(link = ""): Promise<Lab> {
  const lab = new Lab(await sharedModule());
  try {
    lab.open(link);
  } catch (error) {
    lab.close();
    throw error;
  }
  return lab;
}

export async function listScenes(): Promise<SceneInfo[]> {
  return (await sharedModule()).scenes();
}

export async function listExercises(): Promise<string[]> {
  return (await sharedModule()).exerciseKeys();
}

/** The exercise that a student with this variant gets first. */
export async function openExercise(key: string, variant: number): Promise<Exercise> {
  return new Exercise(await sharedModule(), key, variant);
}

/** Marks a student's handed-in link afresh from its answers. */
export async function markLink(link: string): Promise<Marks> {
  return markHandIn(await sharedModule(), link);
}

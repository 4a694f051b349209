import { readdir } from 'node:fs/promises';

/** Everything exported by the modules of a folder, in the order of their file names. */
export async function importFolder<Export>(folder: URL): Promise<Export[]> {
  const files = (await readdir(folder)).filter((file) => file.endsWith('.js')).sort();
  const modules = await Promise.all(
    files.map((file) => import(new URL(file, folder).href) as Promise<Record<string, Export>>),
  );
  return modules.flatMap((module) => Object.values(module));
}

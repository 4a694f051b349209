import { createContext, lazy, useContext, type ComponentType } from 'react';
import type { Extra, Screen } from './screen';

export interface Registry {
  screens: Screen[];
  extras: Extra[];
}

export const RegistryContext = createContext<Registry>({ screens: [], extras: [] });

/** Every screen that exists, whoever may open it. */
export function useScreens(): Screen[] {
  return useContext(RegistryContext).screens;
}

const components = new WeakMap<Screen | Extra, ComponentType>();

export function componentOf(part: Screen | Extra): ComponentType {
  const component = components.get(part) ?? lazy(async () => ({ default: await part.load() }));
  components.set(part, component);
  return component;
}

/** The screens that have a card on the home page, in their order. */
export function useHomeCards(): (Screen & NonNullable<Screen['homeCard']>)[] {
  return useScreens()
    .flatMap((screen) => (screen.homeCard ? [{ ...screen, ...screen.homeCard }] : []))
    .sort((a, b) => a.order - b.order);
}

const paths = {
  settings: "M4 7h9M17 7h3M4 17h3M11 17h9M15 4.5v5M9 14.5v5",
  statistics: "M6 20v-8M12 20V4M18 20v-12",
  help: "M8.5 8.5a3.5 3.5 0 1 1 5 3.2c-1 .5-1.5 1.3-1.5 2.8M12 19v.1",
  close: "M6 6l12 12M18 6L6 18",
  erase: "M9 5h12v14H9l-6-7zM12 9.5l5 5M17 9.5l-5 5",
  enter: "M20 5v8H5M10 8l-5 5 5 5",
  refuse: "M12 4a8 8 0 1 0 0 16 8 8 0 0 0 0-16M6.5 6.5l11 11",
  chevron: "M7 10l5 5 5-5",
};

/** Lines for the eye alone: what holds them has the name. */
export function drawing(viewBox: string, className: string, ...lines: string[]): SVGElement {
  const namespace = "http://www.w3.org/2000/svg";
  const svg = document.createElementNS(namespace, "svg");
  svg.setAttribute("viewBox", viewBox);
  svg.setAttribute("class", className);
  svg.setAttribute("aria-hidden", "true");
  for (const line of lines) svg.appendChild(document.createElementNS(namespace, "path")).setAttribute("d", line);
  return svg;
}

export const icon = (name: keyof typeof paths): SVGElement => drawing("0 0 24 24", "icon", paths[name]);

import type { House, SudokuGeometry } from "../../api.gen";
import { get } from "../../kit";

// Which cells go together is the server's to say. The screen draws nothing until it has.
let geometry: SudokuGeometry = { rows: [], columns: [], boxes: [], peers: [] };

export async function loadGeometry(): Promise<true> {
  if (geometry.peers.length === 0) geometry = await get("sudoku/geometry");
  return true;
}

/** The cells of each row, of each column and of each box: the three views of the grid. */
export const views = () => [geometry.rows, geometry.columns, geometry.boxes] as const;

/** The 20 other cells of a cell's row, column and box. */
export const peersOf = (cell: number): number[] => geometry.peers[cell] ?? [];

export const housesOf = (cell: number): number[][] =>
  views().flatMap((view) => view.filter((house) => house.includes(cell)));

export function cellsOf({ kind, index }: House): number[] {
  return (kind === "row" ? geometry.rows : kind === "column" ? geometry.columns : geometry.boxes)[index] ?? [];
}

export const cellAt = ([row, column]: readonly [number, number]) => row * 9 + column;
export const rowOf = (cell: number) => Math.floor(cell / 9);
export const columnOf = (cell: number) => cell % 9;

const PATHS = {
  die: 'M7 3h10a4 4 0 0 1 4 4v10a4 4 0 0 1-4 4H7a4 4 0 0 1-4-4V7a4 4 0 0 1 4-4zM8 8v.5M16 8v.5M12 12v.5M8 16v.5M16 16v.5',
  people:
    'M9 11a4 4 0 1 0 0-8 4 4 0 0 0 0 8zM2 21v-1a7 7 0 0 1 14 0v1M16 3.5a4 4 0 0 1 0 7M19 14.5a7 7 0 0 1 3 6.5',
  book: 'M12 6c-2-2-6-2-9-2v15c3 0 7 0 9 2 2-2 6-2 9-2V4c-3 0-7 0-9 2zv15',
  note: 'M5 3h10l4 4v14H5zM14 3v5h5M9 13h6M9 17h4',
  screen: 'M2 7l6-2h8l6 2v13l-6-2H8l-6 2zM8 5v13M16 5v13',
  lock: 'M5 11h14v10H5zM8 11V7a4 4 0 0 1 8 0v4',
  eye: 'M2 12s4-7 10-7 10 7 10 7-4 7-10 7S2 12 2 12zM12 15a3 3 0 1 0 0-6 3 3 0 0 0 0 6z',
  bell: 'M4 18h16l-2-4V9A6 6 0 0 0 6 9v5zM10 21h4',
  home: 'M3 11l9-8 9 8M5 10v11h14V10M10 21v-6h4v6',
  close: 'M5 5l14 14M19 5L5 19',
};

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }) {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}

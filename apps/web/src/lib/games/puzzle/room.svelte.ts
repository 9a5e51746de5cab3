import { goto } from '$app/navigation';
import { resolve } from '$app/paths';
import { Statistics } from '$lib/storage/statistics.svelte';
import { notify } from '$lib/ui/notices.svelte';
import { readPhoto, type Photo } from './photo';
import {
  builtInPicture,
  newRecipe,
  queryOf,
  readRecipe,
  type Picture,
  type Recipe,
} from './recipe';
import {
  listShelf,
  readShelvedPhoto,
  removeFromShelf,
  takeFromShelf,
  type ShelfItem,
} from './shelf';
import { Sitting, type Subject } from './sitting.svelte';

type PhotoToCut = Pick<Photo, 'title' | 'file' | 'thumbnail'>;

/** The jigsaw page. Its address decides what it shows, so Back, reload and links all just work. */
export class Room {
  readonly statistics = new Statistics('puzzle');
  /** Undefined in the gallery. */
  sitting = $state.raw<Sitting>();
  shelf = $state.raw<readonly ShelfItem[]>([]);
  /** False until the first address has been read. */
  isOpen = $state(false);
  /** The picture for which the player is choosing a cut. */
  chosen = $state.raw<Picture | Photo>();
  isReadingPhoto = $state(false);

  /** Hands a new photo to the address that will ask for it. */
  #lastPhoto: { readonly id: string; readonly photo: PhotoToCut } | undefined;
  #visits = 0;

  async follow(query: URLSearchParams): Promise<void> {
    const visit = ++this.#visits;
    this.sitting?.rest();
    const read = readRecipe(query);
    if (read?.ok === false) notify(read.error.message, { tone: 'problem' });
    const sitting = read?.ok ? await this.#sitDown(read.value) : undefined;
    const shelf = sitting ? this.shelf : await listShelf();
    if (visit !== this.#visits) return;
    this.sitting = sitting;
    this.shelf = shelf;
    this.chosen = undefined;
    this.isOpen = true;
  }

  /** Goes to the puzzle with this query, or to the gallery. */
  go(query = ''): Promise<void> {
    return goto(`${resolve('/')}puzzle/${query && `?${query}`}`);
  }

  start(recipe: Recipe, photo?: PhotoToCut): Promise<void> {
    const id = queryOf(recipe);
    if (photo) this.#lastPhoto = { id, photo };
    return this.go(id);
  }

  /** The same picture and choices, cut and scattered afresh. */
  playAgain(): Promise<void> {
    const { recipe, subject } = this.sitting!;
    const { title, source, thumbnail = '' } = subject;
    const photo = typeof source === 'string' ? undefined : { title, file: source, thumbnail };
    return this.start(newRecipe({ ...recipe, daily: undefined }), photo);
  }

  async offerPhoto(file: File): Promise<void> {
    this.isReadingPhoto = true;
    const photo = await readPhoto(file);
    this.isReadingPhoto = false;
    if (photo.ok) this.chosen = photo.value;
    else notify(photo.error.message, { tone: 'problem' });
  }

  async discard({ id, kind }: ShelfItem): Promise<void> {
    await removeFromShelf(id);
    if (this.#lastPhoto?.id === id) this.#lastPhoto = undefined;
    this.statistics.record({ category: kind, won: false });
    this.shelf = this.shelf.filter((item) => item.id !== id);
  }

  async #sitDown(recipe: Recipe): Promise<Sitting | undefined> {
    const id = queryOf(recipe);
    const resumed = await takeFromShelf(id);
    const builtIn = builtInPicture(recipe.picture);
    const photo = this.#lastPhoto?.id === id ? this.#lastPhoto.photo : undefined;
    const source = builtIn?.url ?? photo?.file ?? (await readShelvedPhoto(id));
    if (!source) {
      notify(
        'The photo for this puzzle is not on this device. Photos stay where they were chosen.',
        {
          tone: 'problem',
        },
      );
      return undefined;
    }
    const title = (builtIn ?? photo ?? resumed)?.title ?? 'Your photo';
    const subject: Subject = { title, source, thumbnail: (photo ?? resumed)?.thumbnail };
    return new Sitting(recipe, subject, this.statistics, resumed);
  }
}

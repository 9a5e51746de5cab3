import { libraryBuild } from '../../tsup.base';

export default libraryBuild(['svg', 'solitaire', 'solver', 'layouts']);

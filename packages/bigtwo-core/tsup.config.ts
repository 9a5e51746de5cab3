import { libraryBuild } from '../../tsup.base';

export default libraryBuild(['bot', 'classic']);

import { libraryBuild } from '../../tsup.base';

export default libraryBuild(['canvas', 'classic']);

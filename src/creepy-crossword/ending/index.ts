export { DialogViews } from '../../core/ui/dialogs/views.js';
export * from './dialog.js';
export { finale } from './finale.js';
export * from './share.js';
export { journey } from './journey.js';
export { mapStyles as styles } from '../map/styles.js';

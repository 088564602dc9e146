export { DialogViews } from '../../core/ui/dialogs/views.js';
export * from './dialog.js';
export { finale } from './finale.js';
export * from './share.js';
export { LessonOffer } from '../lesson/offer.js';
export { menuOf } from './menu.js';

<?php
/**
 * Plugin Name: Parlour Games
 * Description: Three small 3D games, each as a block and a shortcode: a tile puzzle, a music box and a crossword.
 * Version: {{version}}
 * Requires at least: 6.1
 * Requires PHP: 7.4
 * License: MIT
 * License URI: https://opensource.org/license/mit
 * Text Domain: parlour-games
 * Update URI: false
 */

namespace ParlourGames;

defined( 'ABSPATH' ) || exit;

require_once __DIR__ . '/translation.php';
require_once __DIR__ . '/markup.php';
require_once __DIR__ . '/ending.php';
require_once __DIR__ . '/excerpts.php';
require_once __DIR__ . '/shortcodes.php';
require_once __DIR__ . '/blocks.php';
require_once __DIR__ . '/uploads.php';

/** Each game's tag, settings and styles. The build writes the file from the custom elements manifest. */
function games(): array {
	static $games = null;
	return $games ??= wp_json_file_decode( __DIR__ . '/games.json', array( 'associative' => true ) );
}

function tags(): array {
	return array_column( games(), 'tag' );
}

/** As a tag. It is not the language that an editor has chosen for their own screens. */
function site_language(): string {
	return preg_replace( array( '/_(?:formal|informal|ao90)$/', '/_/' ), array( '', '-' ), get_locale() );
}

/** The address of one of the plugin's files. It changes with the file, so no cache outlives an update. */
function file_url( string $name ): string {
	return add_query_arg( 'ver', filemtime( __DIR__ . "/$name" ), plugins_url( $name, __FILE__ ) );
}

function script_url( array $game ): string {
	return file_url( $game['tag'] . '.min.js' );
}

function script_handle( array $game ): string {
	return 'parlour-games-' . $game['tag'];
}

function register_scripts(): void {
	foreach ( games() as $game ) {
		wp_register_script( script_handle( $game ), script_url( $game ), array(), null, true );
	}
	// A theme that writes the tags itself asks for this, and gets every game.
	wp_register_script( 'parlour-games', false, array_map( __NAMESPACE__ . '\script_handle', games() ), null, true );
}

add_action(
	'init',
	function () {
		register_scripts();
		register_ending_style();
		register_shortcodes();
		register_blocks();
	}
);

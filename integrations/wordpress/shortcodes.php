<?php
/** A shortcode for each game, named as its tag. */

namespace ParlourGames;

defined( 'ABSPATH' ) || exit;

/** A bare `mute` arrives as `[0 => "mute"]`, which shortcode_atts would drop, and no attributes at all as "". */
function shortcode_values( $attributes ): array {
	$values = array();
	foreach ( is_array( $attributes ) ? $attributes : array() as $name => $value ) {
		if ( is_int( $name ) ) {
			$values[ strtolower( $value ) ] = '';
		} else {
			$values[ $name ] = unescape( $value );
		}
	}
	return $values;
}

/** The lines that the author typed, out of the paragraphs, breaks and list items that the editor made of them. */
function shortcode_words( string $html ): string {
	$lines = preg_replace( '~(?:<(?:br|/?p|/?div|/?li)\b[^<>]*>\s*)+~i', "\n", $html );
	return unescape( preg_replace( '~</?[a-z][^<>]*>|<!--.*?-->~is', '', $lines ) );
}

function register_shortcodes(): void {
	foreach ( games() as $game ) {
		add_shortcode(
			$game['tag'],
			fn( $attributes, $content ) => render_game( $game, shortcode_values( $attributes ), shortcode_words( $content ?? '' ) )
		);
	}
	add_filter( 'no_texturize_shortcodes', fn( $tags ) => array_merge( $tags, array_column( games(), 'tag' ) ) );
}

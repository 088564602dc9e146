<?php
/** The markup of a game. Whatever an author wrote stays text in it, whichever filters run afterwards. */

namespace ParlourGames;

defined( 'ABSPATH' ) || exit;

/** A post holds its text as HTML: an Author's "&" is saved as "&amp;". */
function unescape( string $html ): string {
	return html_entity_decode( $html, ENT_QUOTES | ENT_HTML5, 'UTF-8' );
}

/**
 * Writes all ASCII but letters and spaces as entities. esc_html is not enough: later filters would still curl the
 * quotes, join the dashes, break the lines, run the [shortcodes] and draw the smileys.
 */
function escape( string $text ): string {
	return preg_replace_callback(
		'/[^A-Za-z \x80-\xff]/',
		fn( $match ) => sprintf( '&#x%X;', ord( $match[0] ) ),
		$text
	);
}

/** Colours, lengths and font names pass. A second declaration, an escape, a comment or an address does not. */
function is_plain_css( string $value ): bool {
	return preg_match( '~^(?:[\p{L}\p{N} #%.,/()+_-]|"[\p{L}\p{N} _-]*"|\'[\p{L}\p{N} _-]*\')+\z~u', $value )
		&& ! preg_match( '/(?:url|image|image-set|src)\(/i', $value )
		&& substr_count( $value, '(' ) === substr_count( $value, ')' );
}

function style_text( array $game, array $values ): string {
	$properties   = array_column( $game['styles'], 'key', 'name' ) + array( 'height' => 'height' );
	$declarations = array();
	foreach ( array_intersect_key( $values, $properties ) as $name => $value ) {
		if ( is_plain_css( $value ) ) {
			$declarations[] = $properties[ $name ] . ': ' . $value . ( is_numeric( $value ) ? 'px' : '' );
		}
	}
	return implode( '; ', $declarations );
}

/**
 * Gives a game's element, and has its script loaded on this page. Where the post is only retold, gives a link to it.
 *
 * @param array  $values Plain text by name. Only the game's settings, styles and ending, height, id, class and lang are used.
 * @param string $words  The element's content, as plain text.
 */
function render_game( array $game, array $values, string $words ): string {
	if ( is_retelling() ) {
		return link_to_game( $game );
	}
	wp_enqueue_script( script_handle( $game ) );

	$allowed    = array_merge( array_column( $game['settings'], 'name' ), array( 'id', 'class', 'lang' ) );
	// Not every theme puts the site's language on its pages.
	$attributes = array_intersect_key( $values, array_flip( $allowed ) ) + array( 'lang' => site_language() );
	$style      = style_text( $game, $values );
	if ( '' !== $style ) {
		$attributes['style'] = $style;
	}

	$written = '';
	foreach ( $attributes as $name => $value ) {
		$written .= sprintf( ' %s="%s"', $name, escape( $value ) );
	}
	// A tab at either end may be an empty cell.
	$content = '' === trim( $words ) ? '' : '<template>' . escape( trim( $words, " \r\n" ) ) . '</template>';
	$ending  = ending_markup( $values );
	$element = "<{$game['tag']}$written>$content$ending</{$game['tag']}>";
	if ( '' === $ending ) {
		return $element;
	}
	wp_enqueue_style( ENDING_STYLE );
	// In a paragraph, the ending's <div> would close the paragraph and the game with it. This one closes it first.
	return "<div>$element</div>";
}

<?php
/** What a game shows once it is complete, made of an author's plain text. */

namespace ParlourGames;

defined( 'ABSPATH' ) || exit;

/** Each value's markup. `%2$s` is the value without its scheme. */
const ENDING       = array(
	'ending-heading' => '<h3>%1$s</h3>',
	'ending-text'    => '<p>%1$s</p>',
	'ending-code'    => '<p><code>%1$s</code></p>',
	'ending-link'    => '<p><a href="%1$s">%2$s</a></p>',
);
const ENDING_STYLE = 'parlour-games-ending';

function is_web_address( string $text ): bool {
	return 1 === preg_match( '~^https?://[^/\\\\?#\p{Z}\p{Cc}][^\p{Z}\p{Cc}]*\z~iu', $text );
}

/** The element's child, or nothing if the values hold no ending. */
function ending_markup( array $values ): string {
	$parts = '';
	foreach ( ENDING as $name => $markup ) {
		$value = trim( $values[ $name ] ?? '' );
		if ( 'ending-link' === $name ? is_web_address( $value ) : '' !== $value ) {
			$parts .= sprintf( $markup, escape( $value ), escape( preg_replace( '~^https?://|/?[?&]utm_.*~i', '', $value ) ) );
		}
	}
	return '' === $parts ? '' : '<div slot="ending" hidden>' . $parts . '</div>';
}

/** A theme styles headings and links for its own page. On the dialog they may be too large, or lost in its colour. */
function register_ending_style(): void {
	$ending = ':is(' . implode( ',', tags() ) . ')>[slot=ending]';
	wp_register_style( ENDING_STYLE, false, array(), null );
	wp_add_inline_style( ENDING_STYLE, "$ending :is(h3,p,code,a){color:inherit;background:none}$ending h3{font-size:1.25em}" );
}

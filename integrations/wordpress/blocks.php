<?php
/** A block for each game. A post holds only its attributes, so the role that saves it needs no right to post HTML. */

namespace ParlourGames;

defined( 'ABSPATH' ) || exit;

const EDITOR_SCRIPT = 'parlour-games-editor';

/** The name that each of a block's attributes has in a shortcode, by the name that it has in the block. */
function block_names( array $game ): array {
	return array_column( array_merge( $game['settings'], $game['styles'] ), 'name', 'key' )
		+ array( 'height' => 'height', 'id' => 'id', 'words' => 'words' )
		+ array_combine( array_keys( ENDING ), array_keys( ENDING ) );
}

function block_attributes( array $game ): array {
	$attributes = array_map( fn() => array( 'type' => 'string' ), block_names( $game ) );
	foreach ( $game['settings'] as $setting ) {
		if ( in_array( $setting['kind'], array( 'boolean', 'number' ), true ) ) {
			$attributes[ $setting['key'] ]['type'] = $setting['kind'];
		}
	}
	return $attributes;
}

function render_game_block( array $game, array $attributes ): string {
	$values = array();
	foreach ( block_names( $game ) as $key => $name ) {
		$value = $attributes[ $key ] ?? false;
		if ( is_scalar( $value ) && false !== $value && '' !== $value ) {
			$values[ $name ] = true === $value ? '' : unescape( (string) $value );
		}
	}
	return '<div ' . get_block_wrapper_attributes() . '>' . render_game( $game, $values, $values['words'] ?? '' ) . '</div>';
}

function register_blocks(): void {
	$needs = array( 'wp-block-editor', 'wp-blocks', 'wp-components', 'wp-element', 'wp-data', 'wp-html-entities', 'wp-i18n' );
	wp_register_script( EDITOR_SCRIPT, file_url( 'editor.js' ), $needs, null, true );
	wp_set_script_translations( EDITOR_SCRIPT, 'parlour-games' );
	foreach ( games() as $game ) {
		register_block_type(
			'parlour-games/' . $game['tag'],
			array(
				// Version 3 says that the block works in the editor's frame, which WordPress has from 6.3.
				'api_version'     => 3,
				'title'           => translated( $game['title'] ),
				'description'     => translated( $game['description'] ),
				'category'        => 'embed',
				'keywords'        => array( __( 'game', 'parlour-games' ), __( 'puzzle', 'parlour-games' ) ),
				'attributes'      => block_attributes( $game ),
				'supports'        => array( 'align' => array( 'wide', 'full' ), 'html' => false ),
				'editor_script'   => EDITOR_SCRIPT,
				'render_callback' => fn( $attributes ) => render_game_block( $game, $attributes ),
			)
		);
	}
}

add_action(
	'enqueue_block_editor_assets',
	function () {
		$setup = array(
			'games' => array_map( fn( $game ) => translated_game( $game ) + array( 'script' => script_url( $game ) ), games() ),
			'home'  => home_url( '/' ),
			'lang'  => site_language(),
		);
		wp_add_inline_script( EDITOR_SCRIPT, 'window.parlourGamesEditor = ' . wp_json_encode( $setup, JSON_HEX_TAG ) . ';', 'before' );
	}
);

<?php
/** Puzzle files in the media library. */

namespace ParlourGames;

defined( 'ABSPATH' ) || exit;

/** Each extension's media type, and a pattern that the start of such a file matches. */
const PUZZLE_FILES = array(
	'puz'  => array( 'application/octet-stream', '/ACROSS&DOWN\0/' ),
	'ipuz' => array( 'application/json', '/^(?:\xEF\xBB\xBF)?\s*(?:ipuz\s*\(\s*)?\{/' ),
	'jpz'  => array( 'application/zip', '/^PK\x03\x04|crossword-compiler/' ),
	'xd'   => array( 'text/plain', '/^[^\0]+\z/' ),
	'json' => array( 'application/json', '/^(?:\xEF\xBB\xBF)?\s*[[{]/' ),
);
const BYTES_TO_CHECK = 4096;

function start_of_file( string $path ): string {
	return is_file( $path ) ? (string) file_get_contents( $path, false, null, 0, BYTES_TO_CHECK ) : '';
}

function extension_of( string $name ): string {
	return strtolower( pathinfo( $name, PATHINFO_EXTENSION ) );
}

add_filter( 'upload_mimes', fn( $types ) => $types + array_map( fn( $file ) => $file[0], PUZZLE_FILES ) );

// WordPress refuses a file that libmagic takes for another type, and libmagic knows few of these.
add_filter(
	'wp_check_filetype_and_ext',
	function ( $verdict, $path, $name, $types ) {
		$extension = extension_of( $name );
		if ( ! isset( PUZZLE_FILES[ $extension ] ) || ! wp_check_filetype( $name, $types )['ext'] ) {
			return $verdict;
		}
		[ $type, $pattern ] = PUZZLE_FILES[ $extension ];
		$start              = start_of_file( $path );
		if ( ! $verdict['ext'] && ! preg_match( $pattern, $start ) ) {
			return $verdict;
		}
		// A server sends no type for an extension that it does not know, and a browser would then run markup as a page.
		if ( preg_match( '/^[\s\xEF\xBB\xBF]*</', $start ) ) {
			return array( 'ext' => 'txt', 'type' => 'text/plain', 'proper_filename' => "$name.txt" );
		}
		return array( 'ext' => $extension, 'type' => $type, 'proper_filename' => false );
	},
	10,
	4
);

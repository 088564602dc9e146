<?php
// Neither the test site nor its pages reach for anything outside it.
add_filter( 'pre_http_request', fn() => new WP_Error( 'offline', 'The test site makes no requests.' ) );
add_filter( 'pre_wp_mail', '__return_true' );
add_filter( 'pre_option_show_avatars', '__return_zero' );
add_filter( 'emoji_url', fn() => home_url( '/emoji/' ) );
add_filter( 'emoji_svg_url', fn() => home_url( '/emoji/' ) );
add_filter( 'wp_resource_hints', '__return_empty_array' );
// It can fetch no language pack, so an address may name its language.
add_filter( 'locale', fn( $locale ) => $_GET['site-locale'] ?? $locale );

<?php
// Installs the site in the current folder, activates the plugin, and prints how its one Author signs in.
define( 'WP_INSTALLING', true );
$_SERVER['HTTP_HOST'] = getenv( 'SITE_HOST' );
require getcwd() . '/wp-load.php';
require ABSPATH . 'wp-admin/includes/upgrade.php';

wp_install( 'Parlour', 'owner', 'owner@example.test', false, '', wp_generate_password() );
$failure = activate_plugin( 'parlour-games/parlour-games.php' );
if ( $failure ) {
	echo $failure->get_error_message();
	exit( 1 );
}

$name     = 'author';
$password = wp_generate_password( 24, false );
$id       = wp_insert_user( array( 'user_login' => $name, 'user_pass' => $password, 'role' => 'author' ) );
// The editor's welcome guide shows pictures from another site.
$preferences = array( 'core/edit-post' => array( 'welcomeGuide' => false ), '_modified' => gmdate( 'c' ) );
update_user_meta( $id, 'wp_persisted_preferences', $preferences );
[ $key ] = WP_Application_Passwords::create_new_application_password( $id, array( 'name' => 'tests' ) );
echo json_encode( compact( 'name', 'password', 'key' ) );

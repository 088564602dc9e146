<template>
  <the-black :level="'three'" /><!-- wrong -->
  <the-black storage="cloud" /><!-- wrong -->
  <the-black :last-level="'nine'" /><!-- wrong -->
  <the-black @game-win="String($event.detail.sphere)" /><!-- wrong -->
  <whitney-box @game-note="String($event.detail.sphere)" />
  <the-black level="3" last-level="9" mute />
</template>

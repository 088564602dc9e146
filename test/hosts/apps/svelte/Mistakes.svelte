<script lang="ts"></script>

<the-black level={'three'}></the-black><!-- wrong -->
<the-black storage="cloud"></the-black><!-- wrong -->
<the-black last-level={'nine'}></the-black><!-- wrong -->
<the-black ongame-win={(event) => event.detail.sphere}></the-black><!-- wrong -->
<whitney-box ongame-note={(event) => event.detail.sphere}></whitney-box>
<the-black level="3" last-level="9" mute></the-black>

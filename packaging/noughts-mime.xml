<?xml version="1.0" encoding="UTF-8"?>
<!-- SGF is already known to the desktop as application/x-go-sgf. -->
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-piskvork-psq">
    <comment>Piskvork game record</comment>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.psq"/>
    <magic><match type="string" offset="0" value="Piskvorky "/></magic>
  </mime-type>
</mime-info>

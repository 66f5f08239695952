<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="text/x-cql">
    <comment>CQL script</comment>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.cql"/>
  </mime-type>
  <mime-type type="application/x-ringside-lab">
    <comment>Ringside lab</comment>
    <sub-class-of type="application/zip"/>
    <glob pattern="*.ringside"/>
  </mime-type>
</mime-info>

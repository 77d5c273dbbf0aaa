<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-voxicon">
    <comment>Voxicon study</comment>
    <sub-class-of type="application/json"/>
    <icon name="voxicon"/>
    <glob pattern="*.voxicon"/>
  </mime-type>
</mime-info>

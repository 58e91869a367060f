<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="tale" tilewidth="48" tileheight="48" tilecount="32" columns="8">
 <image source="tale.png" width="384" height="192"/>
 <tile id="0" type="person"/>
 <tile id="1" type="person"/>
 <tile id="2" type="person"/>
 <tile id="3" type="person"/>
 <tile id="4" type="person"/>
 <tile id="5" type="person"/>
 <tile id="6" type="door"/>
 <tile id="7" type="door"/>
 <tile id="11" type="treasure"/>
 <tile id="12" type="treasure"/>
 <tile id="13" type="treasure"/>
 <tile id="14" type="treasure"/>
 <tile id="15" type="treasure"/>
 <tile id="16">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="17">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="18">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="19">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="23">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="24">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="26">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="27">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="28">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
</tileset>

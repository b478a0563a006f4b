<?xml version="1.0" encoding="UTF-8"?>
<!-- Builds target/image, which is Ponder with a Java of its own. The Maven profile "image" runs it. -->
<project default="image">
  <property name="image" location="${project.build.directory}/image" />
  <property name="parts" location="${project.build.directory}/image-parts" />

  <condition property="icon" value="ponder.ico">
    <os family="windows" />
  </condition>
  <condition property="icon" value="ponder.icns" else="ponder.png">
    <os family="mac" />
  </condition>

  <!-- On Windows the commands need a console to print to. macOS refuses a version that starts with 0. -->
  <condition property="flags" value="--app-version ${project.version} --win-console">
    <os family="windows" />
  </condition>
  <condition property="flags" value="" else="--app-version ${project.version}">
    <os family="mac" />
  </condition>

  <target name="image">
    <delete dir="${image}" removeNotFollowedSymlinks="true" />
    <delete dir="${parts}" />
    <copy file="${project.build.directory}/ponder.jar" todir="${parts}/jar" />
    <java classname="dev.ponder.editor.app.IconFile" classpathref="maven.test.classpath" fork="true" failonerror="true">
      <jvmarg value="-Djava.awt.headless=true" />
      <arg file="${parts}/${icon}" />
    </java>
    <exec executable="${java.home}/bin/jpackage" failonerror="true">
      <arg line="--type app-image --name ponder --main-jar ponder.jar ${flags}" />
      <arg value="--input" />
      <arg file="${parts}/jar" />
      <arg value="--icon" />
      <arg file="${parts}/${icon}" />
      <arg value="--dest" />
      <arg file="${image}" />
      <arg line="--add-modules java.se,jdk.accessibility,jdk.charsets,jdk.localedata,jdk.unsupported" />
      <!-- The default also strips bin/java, with which the editor starts a sample world. -->
      <arg line="--jlink-options '--no-header-files --no-man-pages --strip-debug'" />
    </exec>
  </target>
</project>

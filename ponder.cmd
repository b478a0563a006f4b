@echo off
rem Runs Ponder from this checkout, building it first if the jar is missing or older than its sources.
setlocal
set "PONDER_ROOT=%~dp0"
set "PONDER_TARGET=%~dp0editor\target"
set "PONDER_JAVA=java"
if defined JAVA_HOME set "PONDER_JAVA=%JAVA_HOME%\bin\java.exe"

rem Windows cannot replace the jar of a running Ponder, so a build may have left ponder.N.jar beside it. Run the newest.
set "PONDER_JAR="
pushd "%PONDER_ROOT%"
for /f "delims=" %%j in ('dir /b /o:d editor\target\ponder.*jar 2^>nul') do set "PONDER_JAR=%PONDER_TARGET%\%%j"
popd
if not defined PONDER_JAR goto build
powershell -NoProfile -NonInteractive -Command "Set-Location -LiteralPath $env:PONDER_ROOT; $built = (Get-Item -LiteralPath $env:PONDER_JAR).LastWriteTime; $sources = @(Get-Item pom.xml, *\pom.xml) + @(Get-ChildItem -Recurse model\src\main, samples\src\main, samples\designs, editor\src\main); if ($sources | Where-Object LastWriteTime -gt $built) { exit 1 }" <nul
if not errorlevel 1 goto run

:build
set "PONDER_JAR=%PONDER_TARGET%\ponder.jar"
echo ponder: building "%PONDER_JAR%" 1>&2
pushd "%PONDER_ROOT%"
call mvn -q -Dquick -DskipTests "-Dponder.jar=ponder.jar.new" package <nul 1>&2
set "PONDER_BUILT=%errorlevel%"
popd
if not "%PONDER_BUILT%"=="0" goto failed
rem Windows deletes only the jars that are not in use.
del /q "%PONDER_TARGET%\ponder.jar" "%PONDER_TARGET%\ponder.*.jar" >nul 2>&1
if exist "%PONDER_JAR%" set "PONDER_JAR=%PONDER_TARGET%\ponder.%RANDOM%%RANDOM%.jar"
move /y "%PONDER_TARGET%\ponder.jar.new" "%PONDER_JAR%" >nul

:run
"%PONDER_JAVA%" "@%PONDER_ROOT%editor\java.options" -jar "%PONDER_JAR%" %*
exit /b %errorlevel%

:failed
echo ponder: the build failed; it needs a JDK, 17 or later, and Maven 1>&2
exit /b 2

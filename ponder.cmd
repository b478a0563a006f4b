@echo off
rem Runs Ponder from this checkout, building it first if the jar is missing or older than its sources.
setlocal
set "PONDER_ROOT=%~dp0"
set "PONDER_JAR=%~dp0editor\target\ponder.jar"
set "PONDER_JAVA=java"
if defined JAVA_HOME set "PONDER_JAVA=%JAVA_HOME%\bin\java.exe"

if not exist "%PONDER_JAR%" goto build
powershell -NoProfile -NonInteractive -Command "Set-Location -LiteralPath $env:PONDER_ROOT; $built = (Get-Item -LiteralPath $env:PONDER_JAR).LastWriteTime; $sources = @(Get-Item pom.xml, *\pom.xml) + @(Get-ChildItem -Recurse model\src\main, samples\src\main, samples\designs, editor\src\main); if ($sources | Where-Object LastWriteTime -gt $built) { exit 1 }" <nul
if not errorlevel 1 goto run

:build
echo ponder: building "%PONDER_JAR%" 1>&2
pushd "%PONDER_ROOT%"
call mvn -q -Dquick -DskipTests package <nul 1>&2
set "PONDER_BUILT=%errorlevel%"
popd
if "%PONDER_BUILT%"=="0" goto run
echo ponder: the build failed; it needs a JDK, 17 or later, and Maven 1>&2
exit /b 2

:run
"%PONDER_JAVA%" "@%PONDER_ROOT%editor\java.options" -jar "%PONDER_JAR%" %*
exit /b %errorlevel%

@echo off
rem Runs Catwalk's client on the Java of JAVA_HOME, or else of PATH.
setlocal DisableDelayedExpansion
set "CATWALK_JAVA=java"
if defined JAVA_HOME set "CATWALK_JAVA=%JAVA_HOME%\bin\java.exe"
rem This variable may hold the game's -javaagent, which is not meant for the client.
set "JAVA_TOOL_OPTIONS="
"%CATWALK_JAVA%" -jar "%~dp0catwalk.jar" %*
exit /b %ERRORLEVEL%

@echo off
rem Untested: the build does not run on Windows.
setlocal
set "java_exe=java.exe"
if defined JAVA_HOME set "java_exe=%JAVA_HOME%\bin\java.exe"
if defined JAVA_HOME (if not exist "%java_exe%" goto missing) else (where /q java.exe || goto missing)
"%java_exe%" -Xlog:all=off -XX:+DisplayVMOutputToStderr -cp "%~dp0..\lib\ntrusves-cli.jar" dev.ntrusves.cli.Main %*
exit /b %ERRORLEVEL%
:missing
echo ntrusves: no java was found; set JAVA_HOME to Java 17 or later 1>&2
exit /b 1

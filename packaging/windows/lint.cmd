@echo off
rem Starts droplint from an unpacked archive.
setlocal
set "lib=%~dp0..\lib"

rem Java is looked up by hand, since cmd would first try the repository that is being checked.
set "java=%DROPLINT_JAVA%"
if not exist "%java%" if defined JAVA_HOME set "java=%JAVA_HOME%\bin\java.exe"
if not exist "%java%" for %%J in (java.exe) do set "java=%%~$PATH:J"
if not exist "%java%" (
  echo droplint: Java is missing: install Java 17 or newer, or set JAVA_HOME 1>&2
  exit /b 2
)

"%java%" "@%lib%\jvm.options" -cp "%lib%\droplint.jar" droplint.cli.Main %*
exit /b %ERRORLEVEL%

; The installer. It writes only to the user's own folders and registry, so it needs no administrator.
Target amd64-unicode
Name Parlour
OutFile "${BUILD}/parlour-${VERSION}-setup.exe"
RequestExecutionLevel user
ManifestDPIAware true
SetCompressor /SOLID lzma

!define ENTRY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Parlour"
!define CLASSES "Software\Classes"
InstallDir "$LOCALAPPDATA\Programs\Parlour"
InstallDirRegKey HKCU "${ENTRY}" InstallLocation

!include MUI2.nsh
!include WinVer.nsh
!define MUI_ICON "${BUILD}/parlour.ico"
!define MUI_UNICON "${BUILD}/parlour.ico"
!define MUI_FINISHPAGE_RUN "$INSTDIR\bin\parlour.exe"
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE Vietnamese
!insertmacro MUI_LANGUAGE Japanese
LangString TooOld ${LANG_ENGLISH} "Parlour needs Windows 10, version 1903, or later."
LangString TooOld ${LANG_VIETNAMESE} "Parlour cần Windows 10 phiên bản 1903 trở lên."
LangString TooOld ${LANG_JAPANESE} "Parlour には Windows 10 バージョン 1903 以降が必要です。"
LangString StillOpen ${LANG_ENGLISH} "Close Parlour first."
LangString StillOpen ${LANG_VIETNAMESE} "Hãy đóng Parlour trước."
LangString StillOpen ${LANG_JAPANESE} "先に Parlour を終了してください。"

; Other programs' formats are not ours to claim. Parlour is only offered for them, under "Open with".
!macro ForEachFormat STEP
  !insertmacro ${STEP} .parlour
  !insertmacro ${STEP} .json
  !insertmacro ${STEP} .sgf
  !insertmacro ${STEP} .ggf
  !insertmacro ${STEP} .psq
  !insertmacro ${STEP} .pgn
!macroend
!macro Offer EXTENSION
  WriteRegStr HKCU "${CLASSES}\${EXTENSION}\OpenWithProgids" Parlour.Game ""
!macroend
!macro Withdraw EXTENSION
  DeleteRegValue HKCU "${CLASSES}\${EXTENSION}\OpenWithProgids" Parlour.Game
!macroend

!macro TellExplorer
  System::Call "shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)"
!macroend

; A program that runs can be neither replaced nor removed, so nothing is touched while the window is open.
!macro RemoveTheWindow
  ${Do}
    Delete "$INSTDIR\bin\parlour.exe"
    ${IfNotThen} ${FileExists} "$INSTDIR\bin\parlour.exe" ${|} ${Break} ${|}
    MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION $(StillOpen) /SD IDCANCEL IDRETRY +2
    Abort
  ${Loop}
!macroend

Function .onInit
  ${IfNot} ${AtLeastBuild} 18362 ; The first that gives a program its paths in UTF-8.
    MessageBox MB_ICONSTOP $(TooOld) /SD IDOK
    Abort
  ${EndIf}
FunctionEnd

Section
  !insertmacro RemoveTheWindow
  SetOutPath $INSTDIR
  File /r "${BUILD}/tree/*"
  WriteUninstaller "$INSTDIR\uninstall.exe"

  SetOutPath $DOCUMENTS ; The shortcut starts here, and so does the first list of files.
  CreateShortcut "$SMPROGRAMS\Parlour.lnk" "$INSTDIR\bin\parlour.exe"

  WriteRegStr HKCU "${CLASSES}\Parlour.Game" "" Parlour
  WriteRegStr HKCU "${CLASSES}\Parlour.Game\DefaultIcon" "" "$INSTDIR\bin\parlour.exe,0"
  WriteRegStr HKCU "${CLASSES}\Parlour.Game\shell\open\command" "" '"$INSTDIR\bin\parlour.exe" "%1"'
  WriteRegStr HKCU "${CLASSES}\.parlour" "" Parlour.Game
  !insertmacro ForEachFormat Offer
  !insertmacro TellExplorer

  WriteRegStr HKCU "${ENTRY}" DisplayName Parlour
  WriteRegStr HKCU "${ENTRY}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${ENTRY}" DisplayIcon "$INSTDIR\bin\parlour.exe"
  WriteRegStr HKCU "${ENTRY}" Publisher "The Parlour authors"
  WriteRegStr HKCU "${ENTRY}" InstallLocation $INSTDIR
  WriteRegStr HKCU "${ENTRY}" UninstallString '"$INSTDIR\uninstall.exe"'
  WriteRegStr HKCU "${ENTRY}" QuietUninstallString '"$INSTDIR\uninstall.exe" /S'
  WriteRegDWORD HKCU "${ENTRY}" NoModify 1
  WriteRegDWORD HKCU "${ENTRY}" NoRepair 1

  ; The first text that is drawn takes stock of the system's fonts. Better now than at the first launch.
  InitPluginsDir
  SetOutPath $PLUGINSDIR
  FileOpen $0 first.txt w
  FileWrite $0 f5d6c3d3
  FileClose $0
  nsExec::Exec /TIMEOUT=60000 '"$INSTDIR\bin\parlour-cli.exe" convert first.txt first.png'
  Pop $0
  SetOutPath $DOCUMENTS
SectionEnd

; Only what was installed goes, file by file: the folder may hold the user's own things. The games stay.
Section Uninstall
  !insertmacro RemoveTheWindow
  !include "${BUILD}/removals.nsh"
  Delete "$INSTDIR\uninstall.exe"
  RMDir $INSTDIR
  RMDir /r "$LOCALAPPDATA\parlour\cache"
  Delete "$SMPROGRAMS\Parlour.lnk"
  !insertmacro ForEachFormat Withdraw
  DeleteRegKey HKCU "${CLASSES}\.parlour"
  DeleteRegKey HKCU "${CLASSES}\Parlour.Game"
  DeleteRegKey HKCU "${ENTRY}"
  !insertmacro TellExplorer
SectionEnd

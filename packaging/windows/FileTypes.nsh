; Noughts is offered under "Open with". It becomes the usual program only for a type that has none.

!macro AddFileType EXTENSION DESCRIPTION
  WriteRegStr SHCTX "Software\Classes\Noughts.${EXTENSION}" "" "${DESCRIPTION}"
  WriteRegStr SHCTX "Software\Classes\Noughts.${EXTENSION}\DefaultIcon" "" "$INSTDIR\noughts.exe,0"
  WriteRegStr SHCTX "Software\Classes\Noughts.${EXTENSION}\shell\open\command" "" '"$INSTDIR\noughts.exe" "%1"'
  WriteRegStr SHCTX "Software\Classes\.${EXTENSION}\OpenWithProgids" "Noughts.${EXTENSION}" ""
  ReadRegStr $0 HKCR ".${EXTENSION}" ""
  StrCmp $0 "" 0 +2
    WriteRegStr SHCTX "Software\Classes\.${EXTENSION}" "" "Noughts.${EXTENSION}"
!macroend

!macro RemoveFileType EXTENSION DESCRIPTION
  DeleteRegKey SHCTX "Software\Classes\Noughts.${EXTENSION}"
  DeleteRegValue SHCTX "Software\Classes\.${EXTENSION}\OpenWithProgids" "Noughts.${EXTENSION}"
  ReadRegStr $0 SHCTX "Software\Classes\.${EXTENSION}" ""
  StrCmp $0 "Noughts.${EXTENSION}" 0 +2
    DeleteRegValue SHCTX "Software\Classes\.${EXTENSION}" ""
!macroend

!macro ForEachFileType ACTION
  !insertmacro ${ACTION} psq "Piskvork game record"
  !insertmacro ${ACTION} sgf "SGF game record"
  ; SHCNE_ASSOCCHANGED, so that Explorer shows the icons at once.
  System::Call "shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)"
!macroend

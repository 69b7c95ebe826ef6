<?xml version="1.0" encoding="UTF-8"?>
<!-- The formats that are ours to claim. SGF and PGN belong to Go and chess, and JSON to everyone. -->
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-parlour-game">
    <comment>Parlour game</comment>
    <comment xml:lang="vi">Ván chơi Parlour</comment>
    <comment xml:lang="ja">Parlour の棋譜</comment>
    <sub-class-of type="application/json"/>
    <icon name="parlour"/>
    <glob pattern="*.parlour"/>
  </mime-type>
  <mime-type type="application/x-ggf">
    <comment>Othello game</comment>
    <comment xml:lang="vi">Ván cờ Othello</comment>
    <comment xml:lang="ja">オセロの棋譜</comment>
    <sub-class-of type="text/plain"/>
    <icon name="parlour"/>
    <glob pattern="*.ggf"/>
  </mime-type>
  <mime-type type="application/x-piskvork-game">
    <comment>Gomoku game</comment>
    <comment xml:lang="vi">Ván cờ Gomoku</comment>
    <comment xml:lang="ja">五目並べの棋譜</comment>
    <sub-class-of type="text/plain"/>
    <icon name="parlour"/>
    <glob pattern="*.psq"/>
  </mime-type>
</mime-info>

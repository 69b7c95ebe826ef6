<?xml version="1.0" encoding="UTF-8"?>
<!-- Parlour has no web site. AppStream demands a domain for the id and a home page, so both use the reserved one. -->
<component type="desktop-application">
  <id>org.example.parlour</id>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <name>Parlour</name>
  <developer_name>The Parlour authors</developer_name>
  <summary>Four classic games at one table</summary>
  <summary xml:lang="vi">Bốn trò chơi kinh điển trên một chiếc bàn</summary>
  <summary xml:lang="ja">四つの定番ゲームを一つのテーブルで</summary>
  <description>
    <p>
      Blackjack, Othello, Gomoku and tic-tac-toe in one offline window. Play with a friend at one seat, or climb a
      ladder of eight computer opponents. Every move is saved as you make it, and a coach shows you your mistakes
      afterwards.
    </p>
    <p xml:lang="vi">
      Blackjack, Othello, Gomoku và tic-tac-toe trong một cửa sổ, không cần mạng. Chơi cùng bạn bè trên một máy, hoặc
      lần lượt vượt qua tám đối thủ máy. Mỗi nước đi đều được lưu ngay, và sau ván đấu huấn luyện viên sẽ chỉ ra những
      sai lầm của bạn.
    </p>
    <p xml:lang="ja">
      ブラックジャック、オセロ、五目並べ、三目並べを、オフラインで一つのウィンドウに。一台で友だちと対戦することも、八人のコンピューターに順に挑むこともできます。一手ごとに自動で保存され、対局後はコーチがミスを教えてくれます。
    </p>
  </description>
  <url type="homepage">https://example.org/</url>
  <launchable type="desktop-id">parlour.desktop</launchable>
  <provides>
    <binary>parlour</binary>
    <binary>parlour-cli</binary>
    <mediatype>application/x-parlour-game</mediatype>
    <mediatype>application/x-ggf</mediatype>
    <mediatype>application/x-piskvork-game</mediatype>
  </provides>
  <translation type="gettext">parlour</translation>
  <supports>
    <control>pointing</control>
    <control>keyboard</control>
    <control>gamepad</control>
  </supports>
  <content_rating type="oars-1.1">
    <content_attribute id="money-gambling">moderate</content_attribute>
  </content_rating>
  <releases>
    <release version="1.1.0" date="2026-12-29"/>
    <release version="1.0.0" date="2026-12-25"/>
  </releases>
</component>

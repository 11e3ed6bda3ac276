title: Peasants & Pitchforks
site: epiccrit.com

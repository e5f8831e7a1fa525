version: "3.1"

nlu:
  - lookup: origin
    examples: |
      - Bengaluru
      - Bangalore
      - Bengalooru
      - Banglore
      - BLR
      - Mumbai
      - Bombay
      - Delhi
      - Chennai
      - Madras
      - Kolkata
      - Calcutta
      - Hyderabad
      - Hyd
      - Pune
      - Ahmedabad
      - Kochi
      - Cochin
      - Lucknow
      - Chandigarh
      - Indore
      - Nagpur
      - Bhopal
      - Patna
      - Surat
      - Coimbatore
      - Mysuru
      - Mysore
      - Mangalore
      - Guwahati
      - Bhubaneswar
      - Trivandrum
      - Vizag
      - Gurgaon
      - Noida
      - New Delhi

  # The catalogue's places, their other names, and some that people ask for in vain.
  - lookup: destination
    examples: |
      - Goa
      - Meghalaya
      - Coorg
      - Pondicherry
      - Sikkim
      - Hampi
      - Gokarna
      - Ooty
      - Jaipur
      - Munnar
      - Varanasi
      - Agra
      - Kerala
      - Rishikesh
      - Kabini
      - Udaipur
      - Shimla
      - Manali
      - Darjeeling
      - Ranthambore
      - Kaziranga
      - Kashmir
      - Andamans
      - Ladakh
      - Bali
      - Panaji
      - Panjim
      - Shillong
      - Cherrapunji
      - Kodagu
      - Madikeri
      - Puducherry
      - Pondy
      - Gangtok
      - Benares
      - Banaras
      - Taj Mahal
      - Alleppey
      - Kovalam
      - Nagarhole
      - Simla
      - Srinagar
      - Gulmarg
      - Andaman
      - Havelock
      - Port Blair
      - Leh
      - Ubud
      - abroad
      - overseas
      - international
      - outside India
      - outside of India
      - Paris
      - London
      - Dubai
      - Thailand
      - Bangkok
      - Singapore
      - Maldives
      - Nepal
      - Bhutan
      - Japan
      - Tokyo
      - Europe
      - Switzerland
      - Italy
      - Rome
      - Vietnam
      - Australia
      - America
      - Rajasthan
      - Himachal
      - Assam
      - Lakshadweep
      - Kodaikanal
      - Wayanad
      - Jaisalmer
      - Mussoorie
      - Nainital
      - Sri Lanka
      - New York
      - Malaysia
      - Indonesia
      - Mauritius
      - Phuket
      - Seychelles
      - Egypt
      - Turkey
      - Greece
      - Spain
      - France
      - Germany
      - Iceland
      - Canada
      - Mexico
      - Hawaii
      - Korea
      - New Zealand
      - USA
      - Amritsar
      - Jodhpur
      - Varkala
      - Spiti
      - Lonavala
      - Mahabaleshwar
      - Tirupati
      - Uttarakhand
      - Gujarat

  - synonym: Bengaluru
    examples: |
      - Bangalore
      - Bengalooru
      - Banglore
      - BLR

  - synonym: Chennai
    examples: |
      - Madras

  - synonym: Delhi
    examples: |
      - New Delhi

  - synonym: Kochi
    examples: |
      - Cochin

  - synonym: Kolkata
    examples: |
      - Calcutta

  - synonym: Mumbai
    examples: |
      - Bombay

  - synonym: Mysuru
    examples: |
      - Mysore

  - synonym: Hyderabad
    examples: |
      - Hyd
